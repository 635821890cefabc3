local try = require("tests.lua.support.try")

print(("\a\b\f\n\r\t\v\\\"'"):byte(1, -1)) --> 7  8  12  10  13  9  11  92  34  39
print("\65\066\0671", #"\0\00\000") --> ABC1  3
try([["\q\x41\z", "\255" == string.char(255)]]) --> qx41z  true
try([["\256"]]) --> code:1: escape sequence too large near '"'
try('return "a\\\nb" == "a\\nb"') --> true
try('return "a\\\r\nb" == "a\\nb"') --> true
