local sprite = cc.Sprite:create("star.png")
sprite:setBlendFunc(gl.SRC_ALPHA, gl.ONE)
assert(sprite:getBlendFunc().src == gl.SRC_ALPHA and sprite:getBlendFunc().dst == gl.ONE)

-- Another texture brings its own blending.
sprite:setTexture("coin.png")
assert(sprite:getBlendFunc().dst == gl.ONE_MINUS_SRC_ALPHA)

sprite:setBlendFunc(gl.DST_COLOR, 7) -- warns: a number that is no factor
