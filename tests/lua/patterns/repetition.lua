local try = require("tests.lua.support.try")

try([[("<a><b>"):match("<(.*)>"), ("<a><b>"):match("<(.-)>")]]) --> a><b  a
try([[("aaab"):match("a*ab"), ("b"):match("a+b"), ("ab"):match("a?ab"), ("aaa"):match("^a-$")]])
--> aaab  nil  ab  aaa
try([[("  trim  "):match("^%s*(.-)%s*$"), ("a$b"):match("a$b"), ("*a"):match("*a")]])
--> trim  a$b  *a
