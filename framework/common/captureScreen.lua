local later = require("moonlens.later")

---Takes a picture of the stage once the present frame has been drawn. `cc.utils` has this as a
---method. The picture can be loaded by the path that the handler is given.
---@param handler fun(succeeded: boolean, path: string)
---@param name string a file's name or full path in the writable folder
return function(_, handler, name)
    later(function()
        local director = cc.Director:getInstance()
        local pixels = director:getOpenGLView():getFrameSize()
        local density = director:getContentScaleFactor()
        local canvas = cc.RenderTexture:create(pixels.width / density, pixels.height / density)
        canvas:setKeepMatrix(true)
        canvas:beginWithClear(0, 0, 0, 1)
        local scene = director:getRunningScene()
        if scene then
            scene:visit()
        end
        canvas:endToLua()

        local files, image = cc.FileUtils:getInstance(), canvas:newImage()
        local path = files:isAbsolutePath(name) and name or files:getWritablePath() .. name
        image:saveToFile(path)
        image:release()
        handler(true, path)
    end)
end
