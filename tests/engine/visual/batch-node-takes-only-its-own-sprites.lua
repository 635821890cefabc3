local batch = cc.SpriteBatchNode:create("coin.png")
local coin = cc.Sprite:create("coin.png")
batch:addChild(coin)
assert(coin:getBatchNode() == batch and batch:getDescendants()[1] == coin)

local _, message = pcall(batch.addChild, batch, cc.Sprite:create("star.png"))
assert(message:find("CCSprite is not using the same texture id"))
_, message = pcall(batch.addChild, batch, cc.Node:create())
assert(message:find("CCSpriteBatchNode only supports Sprites as children"))
