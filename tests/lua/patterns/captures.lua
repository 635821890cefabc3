local try = require("tests.lua.support.try")

try([[("key = value"):match("((%w+) = (%w+))")]]) --> key = value  key  value
try([[("abc"):match("()b()")]]) --> 2  3
try([[("say 'hi' now"):match("(['])(.-)%1")]]) --> '  hi
try([[("f(a(b)c) (d"):match("%b()"), ("|a|b|"):match("%b||")]]) --> (a(b)c)  |a|
try([[("THE (quick) fox"):gsub("%f[%a]%a+%f[%A]", "w")]]) --> w (w) w  3
