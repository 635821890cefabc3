local try = require("tests.lua.support.try")

try("local 分数 = { 红队 = 3 } return 分数.红队, 分数['红队']") --> 3  3
try(
    "local 分数 = { 红队 = 3 } function 分数:加(几) return self.红队 + 几 end return 分数:加(2)"
)
--> 5
try("local 分数 = {} local 和 = 分数.蓝队.总分")
--> code:1: attempt to index field '蓝队' (a nil value)
