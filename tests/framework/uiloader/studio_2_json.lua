-- From the source of quick 3.3's loader for these files.
local function export(name, root)
    local path = device.writablePath .. name
    io.writefile(
        path,
        json.encode({ Version = "2.0.8.0", Content = { Content = { ObjectData = root } } })
    )
    return path
end

local coin = export("Coin.json", {
    ctype = "SpriteObjectData",
    FileData = { Type = "Normal", Path = "coin.png" },
    Size = { X = 10, Y = 10 },
})
local root = cc.uiloader:load(export("Shop.json", {
    ctype = "PanelObjectData",
    Name = "shop",
    Size = { X = 200, Y = 100 },
    AnchorPoint = { ScaleX = 0.5, ScaleY = 0.5 },
    Children = {
        {
            ctype = "ButtonObjectData",
            Name = "buy",
            Tag = 4,
            ButtonText = "Buy",
            Position = { X = 30, Y = 40 },
            Size = { X = 80, Y = 30 },
            NormalFileData = { Type = "Normal", Path = "button.png" },
        },
        { ctype = "TextObjectData", Name = "price", LabelText = "5", RotationSkewX = 10 },
        {
            ctype = "ProjectNodeObjectData",
            Name = "coin",
            FileData = { Path = coin },
            Position = { X = 7 },
        },
    },
}))

local buy = cc.uiloader:seekNodeByName(root, "buy")
print(buy.__cname, buy:getTag(), buy:getPosition()) -- prints: UIPushButton 4 30 40
print(buy:getButtonLabel():getString()) -- prints: Buy

local price = cc.uiloader:seekNodeByPath(root, "price")
print(price:getString(), price:getSkewX(), price:getRotation()) -- prints: 5 10 0
print(tolua.type(root.subChildren.coin), root.subChildren.coin:getPosition()) -- prints: cc.Sprite 7 0

local circle = device.writablePath .. "Circle.json"
export("Circle.json", { ctype = "ProjectNodeObjectData", FileData = { Path = circle } })
print(select(2, pcall(cc.uiloader.load, cc.uiloader, circle)):match(": (.*)")) -- prints: it includes itself
-- heavy
