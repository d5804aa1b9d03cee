rules:
  - id: build.development-package
    match:
      - '(?:error|错误): ?''?(?P<name>zlib\.h|openssl/ssl\.h|openssl/opensslv\.h|openssl/evp\.h|openssl/err\.h|openssl/sha\.h|curl/curl\.h|ffi\.h|sqlite3\.h|libpq-fe\.h|curses\.h|ncurses\.h|readline/readline\.h|png\.h|jpeglib\.h|X11/Xlib\.h|GL/gl\.h|SDL2/SDL\.h|alsa/asoundlib\.h|portaudio\.h|libudev\.h|libusb-1\.0/libusb\.h|pcap\.h|gmp\.h|sodium\.h|lber\.h|libaio\.h|google/dense_hash_map)(?:: ?No such file|: ?没有那个文件|'' file not found)'
      - '(?-i:Could NOT find) (?P<name>ZLIB|CURL|PostgreSQL|LibXml2|Curses|Readline|PNG|JPEG|X11|OpenGL|ALSA|GMP) \(missing'
      - '(?:No package ''|Package ''?)(?P<name>zlib|openssl|libcrypto|libcurl|libffi|sqlite3|libpq|libxml-2\.0|ncurses|libpng|libjpeg|sdl2|glib-2\.0|gobject-2\.0|gio-2\.0|gtk\+-3\.0|gdk-3\.0|webkit2gtk-4\.1|javascriptcoregtk-4\.1|cairo|dbus-1|alsa|portaudio-2\.0|libudev|libusb-1\.0|libpcap|libsodium)(?:'' found| was not found in the pkg-config|'',? required by ''[^'']+'', not found)'
      - 'ld: (?:cannot find|找不到) -l(?P<name>z|ssl|crypto|curl|ffi|sqlite3|pq|xml2|ncurses|readline|png|jpeg|X11|GL|SDL2|cairo|asound|portaudio|udev|usb-1\.0|pcap|gmp|sodium|ldap)(?::|$)'
    ignore: ['^-- ']
    unless: {os: [windows, macos, android, ios], seen: ['mingw|cross.?compil|-static\b|emscripten|^-- Configuring done']}
    explains: [build.cmake.package-not-found, rust.build.system-library]
    title:
      en: The build cannot find the development files for `{name}`
      zh-Hans: 构建时找不到 `{name}` 的开发文件
    causes:
      - text:
          en: zlib's development package is not installed.
          zh-Hans: 没有安装 zlib 的开发包。
        fix:
          en: Install `zlib1g-dev` (`zlib-devel` on Fedora).
          zh-Hans: 安装 `zlib1g-dev`（Fedora 上是 `zlib-devel`）。
        when: {name: [zlib.h, zlib, z]}
      - text:
          en: OpenSSL's development package is not installed.
          zh-Hans: 没有安装 OpenSSL 的开发包。
        fix:
          en: Install `libssl-dev` (`openssl-devel` on Fedora).
          zh-Hans: 安装 `libssl-dev`（Fedora 上是 `openssl-devel`）。
        when: {name: [openssl/ssl.h, openssl/opensslv.h, openssl/evp.h, openssl/err.h, openssl/sha.h, openssl, libcrypto, ssl, crypto]}
      - text:
          en: libcurl's development package is not installed.
          zh-Hans: 没有安装 libcurl 的开发包。
        fix:
          en: Install `libcurl4-openssl-dev` (`libcurl-devel` on Fedora).
          zh-Hans: 安装 `libcurl4-openssl-dev`（Fedora 上是 `libcurl-devel`）。
        when: {name: [curl/curl.h, curl, libcurl]}
      - text:
          en: libffi's development package is not installed.
          zh-Hans: 没有安装 libffi 的开发包。
        fix:
          en: Install `libffi-dev` (`libffi-devel` on Fedora).
          zh-Hans: 安装 `libffi-dev`（Fedora 上是 `libffi-devel`）。
        when: {name: [ffi.h, libffi, ffi]}
      - text:
          en: SQLite's development package is not installed.
          zh-Hans: 没有安装 SQLite 的开发包。
        fix:
          en: Install `libsqlite3-dev` (`sqlite-devel` on Fedora).
          zh-Hans: 安装 `libsqlite3-dev`（Fedora 上是 `sqlite-devel`）。
        when: {name: [sqlite3.h, sqlite3]}
      - text:
          en: PostgreSQL's development package is not installed.
          zh-Hans: 没有安装 PostgreSQL 的开发包。
        fix:
          en: Install `libpq-dev` (`libpq-devel` on Fedora).
          zh-Hans: 安装 `libpq-dev`（Fedora 上是 `libpq-devel`）。
        when: {name: [libpq-fe.h, PostgreSQL, libpq, pq]}
      - text:
          en: libxml2's development package is not installed.
          zh-Hans: 没有安装 libxml2 的开发包。
        fix:
          en: Install `libxml2-dev` (`libxml2-devel` on Fedora).
          zh-Hans: 安装 `libxml2-dev`（Fedora 上是 `libxml2-devel`）。
        when: {name: [LibXml2, libxml-2.0, xml2]}
      - text:
          en: ncurses's development package is not installed.
          zh-Hans: 没有安装 ncurses 的开发包。
        fix:
          en: Install `libncurses-dev` (`ncurses-devel` on Fedora).
          zh-Hans: 安装 `libncurses-dev`（Fedora 上是 `ncurses-devel`）。
        when: {name: [curses.h, ncurses.h, Curses, ncurses]}
      - text:
          en: Readline's development package is not installed.
          zh-Hans: 没有安装 Readline 的开发包。
        fix:
          en: Install `libreadline-dev` (`readline-devel` on Fedora).
          zh-Hans: 安装 `libreadline-dev`（Fedora 上是 `readline-devel`）。
        when: {name: [readline/readline.h, readline]}
      - text:
          en: libpng's development package is not installed.
          zh-Hans: 没有安装 libpng 的开发包。
        fix:
          en: Install `libpng-dev` (`libpng-devel` on Fedora).
          zh-Hans: 安装 `libpng-dev`（Fedora 上是 `libpng-devel`）。
        when: {name: [png.h, png, libpng]}
      - text:
          en: libjpeg's development package is not installed.
          zh-Hans: 没有安装 libjpeg 的开发包。
        fix:
          en: Install `libjpeg-dev` (`libjpeg-turbo-devel` on Fedora).
          zh-Hans: 安装 `libjpeg-dev`（Fedora 上是 `libjpeg-turbo-devel`）。
        when: {name: [jpeglib.h, jpeg, libjpeg]}
      - text:
          en: X11's development package is not installed.
          zh-Hans: 没有安装 X11 的开发包。
        fix:
          en: Install `libx11-dev` (`libX11-devel` on Fedora).
          zh-Hans: 安装 `libx11-dev`（Fedora 上是 `libX11-devel`）。
        when: {name: [X11/Xlib.h, X11]}
      - text:
          en: OpenGL's development package is not installed.
          zh-Hans: 没有安装 OpenGL 的开发包。
        fix:
          en: Install `libgl-dev` (`mesa-libGL-devel` on Fedora).
          zh-Hans: 安装 `libgl-dev`（Fedora 上是 `mesa-libGL-devel`）。
        when: {name: [GL/gl.h, OpenGL, GL]}
      - text:
          en: SDL 2's development package is not installed.
          zh-Hans: 没有安装 SDL 2 的开发包。
        fix:
          en: Install `libsdl2-dev` (`SDL2-devel` on Fedora).
          zh-Hans: 安装 `libsdl2-dev`（Fedora 上是 `SDL2-devel`）。
        when: {name: [SDL2/SDL.h, SDL2]}
      - text:
          en: GLib's development package is not installed.
          zh-Hans: 没有安装 GLib 的开发包。
        fix:
          en: Install `libglib2.0-dev` (`glib2-devel` on Fedora).
          zh-Hans: 安装 `libglib2.0-dev`（Fedora 上是 `glib2-devel`）。
        when: {name: [glib-2.0, gobject-2.0, gio-2.0]}
      - text:
          en: GTK 3's development package is not installed.
          zh-Hans: 没有安装 GTK 3 的开发包。
        fix:
          en: Install `libgtk-3-dev` (`gtk3-devel` on Fedora).
          zh-Hans: 安装 `libgtk-3-dev`（Fedora 上是 `gtk3-devel`）。
        when: {name: [gtk+-3.0, gdk-3.0]}
      - text:
          en: WebKitGTK 4.1's development package is not installed.
          zh-Hans: 没有安装 WebKitGTK 4.1 的开发包。
        fix:
          en: Install `libwebkit2gtk-4.1-dev` (`webkit2gtk4.1-devel` on Fedora).
          zh-Hans: 安装 `libwebkit2gtk-4.1-dev`（Fedora 上是 `webkit2gtk4.1-devel`）。
        when: {name: [webkit2gtk-4.1, javascriptcoregtk-4.1]}
      - text:
          en: Cairo's development package is not installed.
          zh-Hans: 没有安装 Cairo 的开发包。
        fix:
          en: Install `libcairo2-dev` (`cairo-devel` on Fedora).
          zh-Hans: 安装 `libcairo2-dev`（Fedora 上是 `cairo-devel`）。
        when: {name: [cairo]}
      - text:
          en: D-Bus's development package is not installed.
          zh-Hans: 没有安装 D-Bus 的开发包。
        fix:
          en: Install `libdbus-1-dev` (`dbus-devel` on Fedora).
          zh-Hans: 安装 `libdbus-1-dev`（Fedora 上是 `dbus-devel`）。
        when: {name: [dbus-1]}
      - text:
          en: ALSA's development package is not installed.
          zh-Hans: 没有安装 ALSA 的开发包。
        fix:
          en: Install `libasound2-dev` (`alsa-lib-devel` on Fedora).
          zh-Hans: 安装 `libasound2-dev`（Fedora 上是 `alsa-lib-devel`）。
        when: {name: [alsa/asoundlib.h, alsa, asound]}
      - text:
          en: PortAudio's development package is not installed.
          zh-Hans: 没有安装 PortAudio 的开发包。
        fix:
          en: Install `portaudio19-dev` (`portaudio-devel` on Fedora).
          zh-Hans: 安装 `portaudio19-dev`（Fedora 上是 `portaudio-devel`）。
        when: {name: [portaudio.h, portaudio-2.0, portaudio]}
      - text:
          en: libudev's development package is not installed.
          zh-Hans: 没有安装 libudev 的开发包。
        fix:
          en: Install `libudev-dev` (`systemd-devel` on Fedora).
          zh-Hans: 安装 `libudev-dev`（Fedora 上是 `systemd-devel`）。
        when: {name: [libudev.h, libudev, udev]}
      - text:
          en: libusb's development package is not installed.
          zh-Hans: 没有安装 libusb 的开发包。
        fix:
          en: Install `libusb-1.0-0-dev` (`libusb1-devel` on Fedora).
          zh-Hans: 安装 `libusb-1.0-0-dev`（Fedora 上是 `libusb1-devel`）。
        when: {name: [libusb-1.0/libusb.h, libusb-1.0, usb-1.0]}
      - text:
          en: libpcap's development package is not installed.
          zh-Hans: 没有安装 libpcap 的开发包。
        fix:
          en: Install `libpcap-dev` (`libpcap-devel` on Fedora).
          zh-Hans: 安装 `libpcap-dev`（Fedora 上是 `libpcap-devel`）。
        when: {name: [pcap.h, libpcap, pcap]}
      - text:
          en: GMP's development package is not installed.
          zh-Hans: 没有安装 GMP 的开发包。
        fix:
          en: Install `libgmp-dev` (`gmp-devel` on Fedora).
          zh-Hans: 安装 `libgmp-dev`（Fedora 上是 `gmp-devel`）。
        when: {name: [gmp.h, gmp]}
      - text:
          en: libsodium's development package is not installed.
          zh-Hans: 没有安装 libsodium 的开发包。
        fix:
          en: Install `libsodium-dev` (`libsodium-devel` on Fedora).
          zh-Hans: 安装 `libsodium-dev`（Fedora 上是 `libsodium-devel`）。
        when: {name: [sodium.h, libsodium, sodium]}
      - text:
          en: OpenLDAP's development package is not installed.
          zh-Hans: 没有安装 OpenLDAP 的开发包。
        fix:
          en: Install `libldap-dev` (`openldap-devel` on Fedora).
          zh-Hans: 安装 `libldap-dev`（Fedora 上是 `openldap-devel`）。
        when: {name: [lber.h, ldap]}
      - text:
          en: libaio's development package is not installed.
          zh-Hans: 没有安装 libaio 的开发包。
        fix:
          en: Install `libaio-dev` (`libaio-devel` on Fedora).
          zh-Hans: 安装 `libaio-dev`（Fedora 上是 `libaio-devel`）。
        when: {name: [libaio.h]}
      - text:
          en: sparsehash's development package is not installed.
          zh-Hans: 没有安装 sparsehash 的开发包。
        fix:
          en: Install `libsparsehash-dev` (`sparsehash-devel` on Fedora).
          zh-Hans: 安装 `libsparsehash-dev`（Fedora 上是 `sparsehash-devel`）。
        when: {name: [google/dense_hash_map]}
      - text:
          en: If it is installed, the build is searching elsewhere, as under conda or with a stale cache.
          zh-Hans: 如果已经安装，说明构建工具搜索的是别处，例如用了 conda 或旧的缓存。
        fix:
          en: Configure in a clean folder, with its prefix in `CMAKE_PREFIX_PATH` or `PKG_CONFIG_PATH`.
          zh-Hans: 清空 build 目录，把它的安装位置加入 `CMAKE_PREFIX_PATH` 或 `PKG_CONFIG_PATH` 后重新配置。
    labels: [build]
    examples:
      match:
        - 'a.c:1:10: fatal error: portaudio.h: No such file or directory'
        - 'Package alsa was not found in the pkg-config search path.'
        - '/usr/bin/ld: cannot find -lpcap: No such file or directory'
        - 'Could NOT find ALSA (missing: ALSA_LIBRARY ALSA_INCLUDE_DIR)'
      no_match:
        - '-- Could NOT find ZLIB (missing: ZLIB_LIBRARY)'
      source: 'reproduced: GCC 12.2'
