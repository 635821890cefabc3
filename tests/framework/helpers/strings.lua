print(table.concat(string.split("a..b.", "."), "|")) -- prints: a||b|
print(string.split("a", ""), #string.split("", ",")) -- prints: false 1
print(string.trim(" \ta b\r\n")) -- prints: a b 1
print(string.ltrim("a")) -- prints: a 0
print(string.ucfirst("lua"), string.utf8len("月a亮😀")) -- prints: Lua 4
print(string.formatnumberthousands(-1234567.25)) -- prints: -1,234,567.25
print(string.formatnumberthousands(123)) -- prints: 123
print(string.urlencode("a b_月\n")) -- prints: a+b%5F%E6%9C%88%0D%0A 1
assert(string.urldecode("a+b%5F%0D%0A") == "a b_\n")
print(string.text2html("a &\nb")) -- prints: a&nbsp;&amp;<br />b
print(string.restorehtmlspecialchars("&lt;&#039;&copy;")) -- prints: <'&copy;
