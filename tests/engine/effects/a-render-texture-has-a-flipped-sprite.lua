-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local canvas = cc.RenderTexture:create(120.9, 80)
local sprite = canvas:getSprite()
print(canvas:getContentSize().width, sprite:getContentSize().width, sprite:isFlippedY())
print(sprite:getParent() == canvas, sprite:getTexture():getPixelsHigh(), sprite:getPosition())
print(canvas:isAutoDraw(), canvas:getClearFlags(), canvas:getClearColor().a)

canvas:beginWithClear(1, 0.5, 0, 1, 0.25, 3)
cc.Sprite:create("ball.png"):visit()
canvas:endToLua()
print(
    canvas:getClearFlags(),
    canvas:getClearColor().g,
    canvas:getClearDepth(),
    canvas:getClearStencil()
)
canvas:clear(0, 0, 0, 0)
canvas:clearDepth(0.5)
canvas:clearStencil(1)
print(canvas:getClearFlags(), canvas:getClearDepth(), canvas:getClearStencil())
canvas:setClearFlags(gl.DEPTH_BUFFER_BIT)
canvas:setClearColor(cc.c4f(0, 0, 1, 1))
canvas:setClearDepth(1)
canvas:setClearStencil(2)
canvas:setAutoDraw(true)
print(
    canvas:getClearFlags(),
    canvas:getClearColor().b,
    canvas:getClearStencil(),
    canvas:isAutoDraw()
)

local image = canvas:newImage()
local texture = cc.Director:getInstance():getTextureCache():addImage(image, "copy")
print(
    image:getWidth(),
    image:getHeight(),
    image:getReferenceCount(),
    texture:getContentSize().width
)
image:release()

local other, shown = cc.RenderTexture:new(), cc.Sprite:create("ball.png")
print(
    other:initWithWidthAndHeight(30, 20, 2),
    other:getChildrenCount(),
    other:getSprite():getContentSize().height
)
other:setKeepMatrix(true)
other:setVirtualViewport(cc.p(0, 0), cc.rect(0, 0, 960, 640), cc.rect(0, 0, 30, 20))
other:setSprite(shown)
print(other:getSprite() == shown, shown:getParent())
cc.Scene:create():addChild(canvas)
canvas:retain()
other:retain()
-- prints: 0 120 true
-- prints: true 80 0 0
-- prints: false 0 0
-- prints: 17664 0.5 0.25 3
-- prints: 16384 0.5 0
-- prints: 256 1 2 true
-- prints: 120 80 1 120
-- prints: true 1 20
-- prints: true nil
