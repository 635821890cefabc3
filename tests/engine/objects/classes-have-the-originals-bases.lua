-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local label, atlas = cc.Label:create(), cc.LabelAtlas:_create("0", "coin.png", 8, 8, 48)
print(tolua.iskindof(label, "cc.SpriteBatchNode"), tolua.iskindof(atlas, "cc.AtlasNode")) -- prints: false true
local bounce = cc.EaseBounceIn:create(cc.DelayTime:create(1))
print(tolua.iskindof(bounce, "cc.EaseBounce"), tolua.iskindof(bounce, "cc.ActionEase")) -- prints: false true
