local scene = display.newScene()
display.newSprite("background.png", display.cx, display.cy):addTo(scene)

local function write(text, x, y)
    return display.newTTFLabel({ text = text, size = 30, x = x, y = y }):addTo(scene)
end

local function showWithClone(name, original, y)
    display.newScale9Sprite("panel.png", display.cx, y, cc.size(860, 130)):addTo(scene)
    write(name, 190, y)
    original:align(display.CENTER, 480, y):addTo(scene)
    return original:clone():pos(760, y):addTo(scene)
end

write("the original", 480, 570)
write("its clone()", 760, 570)

local label = cc.ui.UILabel.new({ text = "before", size = 44 })
label:setString("after")
local labelClone = showWithClone("UILabel", label, 460)
print(label:getString(), labelClone:getString())

-- Both of these start as a coin, and become a star.
local star = display.newSprite("star.png"):getSpriteFrame()

local image = cc.ui.UIImage.new("coin.png")
image:setSpriteFrame(star)
showWithClone("UIImage", image, 310)

local sprite = display.newSprite("coin.png")
sprite:setSpriteFrame(star)
showWithClone("cc.Sprite", sprite, 160)

return scene
