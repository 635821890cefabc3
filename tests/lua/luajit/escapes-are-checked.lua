print(#"\u{4e2d}", "\u{4e2d}\u{41}", #"\u{10FFFF}") --> 3  中A  4
print(loadstring([[return "res\icons\a.png"]], "=path")) --> nil  path:1: invalid escape sequence near '"res'
print(loadstring([[return "\u{d800}"]], "=surrogate")) --> nil  surrogate:1: invalid escape sequence near '"'
print(loadstring([[return "\300"]], "=large")) --> nil  large:1: invalid escape sequence near '"'
