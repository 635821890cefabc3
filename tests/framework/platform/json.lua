print(json.encode({ 1, 2.5, 'a/"\n\1月', true, json.null, {} })) -- prints: [1,2.5,"a\/\"\n\u0001月",true,null,{}]
print(json.encode({ [1] = 1, [3] = 3 }), json.encode({ [0] = 1 })) -- prints: [1,null,3] {"0":1}

local cycle = {}
cycle[1] = cycle
for _, value in ipairs({ cycle, { print }, { [20] = 1 }, { [true] = 1 }, math.huge }) do
    assert(json.encode(value) == nil)
end

local value =
    json.decode(' {"list": [1e2, null, -0.5], "gone": null, "text": "\\u6708\\ud83d\\ude00"} ')
print(value.list[1], value.list[2], value.list[3], value.gone, value.text) -- prints: 100 nil -0.5 nil 月😀
assert(json.decode("false") == false)

for _, text in ipairs({ "", "{", "[1,]", "1 2", string.rep("[", 100000) }) do
    assert(json.decode(text) == nil)
end
assert(json.decode(nil) == nil and select(2, require("cjson").decode("[1,\n?")):find("line 2"))

-- Bytes pass through in any encoding, and numbers are written as Lua writes them.
assert(json.encode({ ["\196\227/"] = "\255\127" }) == '{"\196\227\\/":"\255\\u007f"}')
local gbk = json.decode('{"\196\227": "\186\195\\n\\u00e9"}')
assert(gbk["\196\227"] == "\186\195\né")
print(json.encode({ 1e20, 0.1 + 0.2, -3 })) -- prints: [1e+20,0.3,-3]
