# Packages that are imported under a name which their own does not suggest.
imported_as:
  attrs: [attr]
  beautifulsoup4: [bs4]
  biopython: [bio]
  djangorestframework: [rest_framework]
  faiss-cpu: [faiss]
  ffmpeg-python: [ffmpeg]
  gitpython: [git]
  grpcio: [grpc]
  invisible-watermark: [imwatermark]
  mysqlclient: [mysqldb]
  openai-whisper: [whisper]
  opencv-contrib-python: [cv2]
  opencv-python: [cv2]
  paddlepaddle: [paddle]
  pillow: [pil]
  protobuf: [google.protobuf, google]
  pycryptodome: [crypto]
  pycryptodomex: [cryptodome]
  pygobject: [gi]
  pymongo: [bson]
  pymupdf: [fitz]
  python-telegram-bot: [telegram]
  pywavelets: [pywt]
  pywin32: [win32api, win32com, win32con, win32gui, pythoncom, pywintypes]
  scikit-image: [skimage]
  scikit-learn: [sklearn]
  setuptools: [pkg_resources]
  websocket-client: [websocket]

# A fact, and the packages that show that a project runs on it.
runs_on:
  torch: [torch, torchvision, torchaudio, accelerate, peft, lightning, pytorch-lightning, timm,
    deepspeed, diffusers, transformers, sentence-transformers, ultralytics, vllm, xformers]
  tensorflow: [tensorflow, tf-nightly, keras]
  jax: [jax, flax]
  paddle: [paddlepaddle, paddlenlp, paddleocr]

# A fact, and the endings of the files that show it.
written_in:
  python: [.py, .pyx, .ipynb]
  node: [.js, .mjs, .cjs, .jsx, .ts, .tsx, .vue]
  java: [.java, .kt, .scala]
  dotnet: [.cs, .fs, .vb]
  go: [.go]
  rust: [.rs]
  gcc: [.c, .cc, .cpp, .cxx, .cu]
