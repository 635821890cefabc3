-- run: --dialect quick2 --frames 1
-- with: tests/fixtures/art
local label = CCLabelBMFont:create("AB", "letters.fnt")
local width = label:getContentSize().width
CCLabelBMFont:purgeCachedData()
label:updateLabel()
assert(label:getContentSize().width == width)

local coin = CCTextureCache:sharedTextureCache():addImage("coin.png")
label:setTexture(coin)
assert(label:getTexture() == coin)
