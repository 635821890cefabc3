-- with: tests/fixtures/art
for _, name in ipairs({ "flag.png", "flag.jpg", "flag.pvr.ccz" }) do
    local size = cc.Sprite:create(name):getContentSize()
    assert(size.width == 40 and size.height == 20, name)
end

local sprite = cc.Sprite:create("flag.png", cc.rect(5, 5, 10, 4))
assert(sprite:getAnchorPoint().x == 0.5 and sprite:getContentSize().height == 4)

-- A texture alone keeps the rectangle; a file's name brings its own.
sprite:setTexture(cc.Director:getInstance():getTextureCache():addImage("hero.png"))
assert(sprite:getContentSize().width == 10)
sprite:setTexture("hero.png")
assert(sprite:getContentSize().width == 96)

sprite:setContentSize(500, 500)
assert(sprite:getTextureRect().width == 96)

local empty = cc.Sprite:create()
assert(empty:getContentSize().width == 0 and empty:getTexture():getPixelsWide() == 2)
