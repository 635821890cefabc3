-- heavy
-- warns: there is no such file in the project
-- error: too many cached textures (the limit is 20000)
for index = 1, 20001 do
    cc.Director:getInstance():getTextureCache():addImage(index .. ".png")
end
