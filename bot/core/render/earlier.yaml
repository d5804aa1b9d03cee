# What a reply says of earlier issues with the same crash.
earlier-list: {en: "The same error was reported in {issues}.", zh-Hans: "相同的错误曾出现在 {issues}。"}
earlier-comma: {en: ", ", zh-Hans: "、"}
earlier-open: {en: " (still open)", zh-Hans: "（仍未关闭）"}
earlier-closed: {en: " (closed)", zh-Hans: "（已关闭）"}
earlier-fixed: {en: " (fixed)", zh-Hans: "（已修复）"}
earlier-resolved: {en: " (resolved)", zh-Hans: "（已解决）"}
earlier-follow: {en: "You can follow it in {issue}.", zh-Hans: "可以在 {issue} 关注进展。"}
earlier-fixed-in: {en: "**Fixed in {release}.**", zh-Hans: "**已在 {release} 中修复**。"}
earlier-upgrade:
  en: "**Fixed in {release}; you have {version}.**"
  zh-Hans: "**已在 {release} 中修复，你使用的是 {version}**。"
earlier-unreleased: {en: "**Fixed, not yet released.**", zh-Hans: "**已修复，但尚未发布**。"}
earlier-regression:
  en: "It was fixed in {release} and you have {version}, so **this may be a regression**."
  zh-Hans: "该问题已在 {release} 中修复，而你使用的是 {version}，因此**可能是问题再次出现（回归）**。"
earlier-answer: {en: "From {source} in {issue}:", zh-Hans: "{issue} 中的{source}："}
earlier-answer-link: {en: the answer, zh-Hans: 解答}
