-- The original would recurse until it crashed.
-- run: --dialect cocos3 --frames 3
local inner = cc.TransitionFade:new()
local outer = cc.TransitionFade:create(1, inner)
cc.Director:getInstance():runWithScene(inner)
inner:initWithDuration(1, outer) -- error: a transition cannot show itself
