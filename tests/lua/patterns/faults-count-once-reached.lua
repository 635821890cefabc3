local try = require("tests.lua.support.try")

try([[("a"):find("a%")]]) --> code:1: malformed pattern (ends with '%')
try([[("b"):find("a%")]]) --> nil
try([[("a"):find("[a")]]) --> code:1: malformed pattern (missing ']')
try([[("a"):find("(a")]]) --> code:1: unfinished capture
try([[("a"):match("a)")]]) --> code:1: invalid pattern capture
try([[("a"):find("%1")]]) --> code:1: invalid capture index
try([[("a"):find("%b(")]]) --> code:1: unbalanced pattern
try([[("a"):find("%fa")]]) --> code:1: missing '[' after '%f' in pattern
try([[("a"):find(("()"):rep(33))]]) --> code:1: too many captures
try([[("a"):gsub("(a", "x")]]) --> x  1
