-- heavy
-- error: too many images waiting to load (the limit is 20000)
for _ = 1, 20001 do
    cc.Director:getInstance():getTextureCache():addImageAsync("hero.png", print)
end
