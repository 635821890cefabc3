-- run: --dialect quick2
-- with: tests/fixtures/art
-- prints: addImageAsync 40
-- prints: cached addImageAsync 40
display.addImageAsync("flag.png", function(event, texture)
    print(event .. " " .. texture:getPixelsWide())
    CCTextureCache:sharedTextureCache():addImageAsync("flag.png", function(again, cached)
        print("cached " .. again .. " " .. cached:getPixelsWide())
    end)
end)
