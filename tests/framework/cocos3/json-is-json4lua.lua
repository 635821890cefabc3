-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
print(json.encode({}), json.encode("a/b"), json.encode("it's")) -- prints: [] "a/b" "it\'s"
print(json.encode({ 1, nil, json.null, true }), json.encode({ key = { print }, skipped = print })) -- prints: [1,null,null,true] {"key":{}}
print(json.encode({ [2.5] = "tab\t" }), json.encode({ 7, n = 1 }), json.encode(nil)) -- prints: {"2.5":"tab\t"} [7] null
print((pcall(json.encode, print))) -- prints: false

local list, after = json.decode([[ [1, null, -2.5e1 'single' /* note */ true] and more]])
print(#list, list[2], list[3], list[4], after) -- prints: 4 -25 single true 44
local record = json.decode([[{"text": "a\"b\n", "none": null, "deep": {"list": []}}]])
print(#record.text, record.none, #record.deep.list) -- prints: 4 nil 0

for _, text in ipairs({
    "",
    "[1,",
    '{"a" 1}',
    "nothing",
    '"open',
    "[1E3]",
}) do
    assert(not pcall(json.decode, text), text)
end
