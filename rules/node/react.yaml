rules:
  - id: node.react.hooks
    match:
      - 'Invalid hook call|Cannot read properties of null \(reading ''use(?:State|Effect|Context|Ref|Memo|Callback|Reducer)''\)|Rendered (?:more|fewer) hooks than|Minified React error #(?:300|310|321)\b'
    explains: [node.undefined-value]
    title:
      en: A React hook was called where it cannot work
      zh-Hans: React Hook 的调用方式不对
    causes:
      - text:
          en: The app has two copies of React, or `react` and `react-dom` differ in version.
          zh-Hans: 应用里有两份 React，或 `react` 与 `react-dom` 的版本不一致。
        fix:
          en: Run `npm ls react`, and keep one version.
          zh-Hans: 运行 `npm ls react`，只保留一个版本。
        unless: {seen: ['Rendered (more|fewer) hooks|error #3[01]0']}
      - text:
          en: The hook is called conditionally, after an early return, or outside a component.
          zh-Hans: Hook 写在了条件分支里、提前 return 之后或组件之外。
        fix:
          en: Call hooks at the top of a function component.
          zh-Hans: 只在函数组件的顶层调用 Hook。
    labels: [node]
    examples:
      match:
        - 'TypeError: Cannot read properties of null (reading ''useState'')'
      no_match:
        - 'TypeError: Cannot read properties of undefined (reading ''map'')'
      source: 'reproduced: React 18.3.1'

  - id: node.react.render-loop
    match:
      - 'Too many re-renders\.|Maximum update depth exceeded|Minified React error #(?:185|301)\b'
    catch_all: true
    confidence: medium
    title:
      en: A React component re-renders without end
      zh-Hans: React 组件陷入了无限重渲染
    causes:
      - text:
          en: State is set during render, or in an effect whose dependencies change every time.
          zh-Hans: 在渲染过程中更新了 state，或 effect 的依赖每次都在变。
        fix:
          en: Move the update into a handler, and memoize objects that are passed as props or dependencies.
          zh-Hans: 把更新移到事件处理函数里，并缓存作为 props 或依赖的对象。
    labels: [node]
    examples:
      match:
        - 'Error: Too many re-renders. React limits the number of renders to prevent an infinite loop.'
      no_match:
        - 'Avoid needless re-renders in the list'
      source: 'reproduced: React 18.3.1'

  - id: node.react.invalid-element
    match:
      - 'Element type is invalid: |Objects are not valid as a React child|Minified React error #(?:31|130)\b'
    confidence: medium
    title:
      en: React was given something that it cannot render
      zh-Hans: React 收到了无法渲染的内容
    causes:
      - text:
          en: 'A component is undefined: default and named imports are confused, or this library version lacks it.'
          zh-Hans: 组件是 undefined：混淆了默认导入和具名导入，或当前版本的库里没有它。
        fix:
          en: Check the import against the installed version.
          zh-Hans: 对照已安装的版本检查导入语句。
        unless: {seen: ['not valid as a React child|error #31\b']}
      - text:
          en: A plain object, or an element from another React version, is used as a child.
          zh-Hans: 把普通对象或其他 React 版本创建的元素当成了子节点。
        fix:
          en: Render one of its fields, and check `npm ls react` for a second version.
          zh-Hans: 改为渲染它的某个字段，并用 `npm ls react` 检查是否有多个版本。
        when: {seen: ['not valid as a React child|error #31\b']}
    labels: [node]
    examples:
      match:
        - 'Error: Objects are not valid as a React child (found: object with keys {id}). If you meant to render a collection of children, use an array instead.'
      no_match:
        - 'Error: Too many re-renders. React limits the number of renders to prevent an infinite loop.'
      source: 'reproduced: React 18.3.1'

  - id: node.react.hydration
    match:
      - 'Hydration failed because|Text content does not match server-rendered HTML|There was an error while hydrating|Minified React error #(?:418|423|425)\b'
    explains: [node.react.invalid-element]
    confidence: medium
    title:
      en: The browser rendered something other than the server did
      zh-Hans: 浏览器端和服务端渲染的内容不一致
    causes:
      - text:
          en: The first render depends on the time, locale, random values or `window`.
          zh-Hans: 首次渲染用到了时间、区域设置、随机数或 `window`。
        fix:
          en: Move that into `useEffect`, or render the component on the client only.
          zh-Hans: 把这部分移到 `useEffect` 里，或让该组件只在客户端渲染。
      - text:
          en: The HTML is wrongly nested, such as a `div` in a `p`.
          zh-Hans: HTML 嵌套不合法，比如 `p` 里放了 `div`。
        fix:
          en: The development build names the element.
          zh-Hans: 开发模式下的报错会指出是哪个元素。
      - text:
          en: A browser extension changed the page.
          zh-Hans: 浏览器扩展改动了页面。
        fix:
          en: Try a private window.
          zh-Hans: 用无痕窗口试试。
    labels: [node]
    examples:
      match:
        - 'Error: Hydration failed because the initial UI does not match what was rendered on the server.'
      no_match:
        - 'hydrateRoot(document, <App />);'
      source: 'report: https://github.com/mintlify/starter/issues/1'

  - id: node.react.changed-page
    match:
      - 'Failed to execute ''(?:removeChild|insertBefore)'' on ''Node'': The node .* is not a child of this node'
    catch_all: true
    confidence: medium
    title:
      en: Something else changed the page's elements
      zh-Hans: 页面元素被别的东西改动了
    causes:
      - when: {seen: ['react|/assets/\S+\.js|/_next/|/static/js/|translat|翻译|UserAgent']}
        text:
          en: The browser's page translation, or an extension, replaced text that the app still refers to.
          zh-Hans: 浏览器的网页翻译或某个扩展替换了应用仍在引用的文本节点。
        fix:
          en: Turn translation off for this site, or try a private window.
          zh-Hans: 对这个网站关闭翻译，或用无痕窗口试试。
    labels: [node]
    examples:
      match:
        - "NotFoundError: Failed to execute 'removeChild' on 'Node': The node to be removed is not a child of this node."
      no_match:
        - parent.removeChild(node)
      source: 'report: https://github.com/bitburner-official/bitburner-src/issues/1682'
