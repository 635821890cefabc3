-- run: --dialect cocos3
local sprite, label = cc.Sprite:create("hero.png"), cc.Label:createWithSystemFont("A", "Arial", 9)
sprite:setBlendFunc({ src = gl.ONE_MINUS_DST_COLOR, dst = gl.SRC_COLOR })
sprite:setBlendFunc({ src = gl.CONSTANT_ALPHA, dst = gl.ONE }) -- warns: a constant factor

sprite:setOpacityModifyRGB(false)
label:setOpacityModifyRGB(false)
label:setOpacityModifyRGB(true) -- warns: labels and particles always fade in the ordinary way
