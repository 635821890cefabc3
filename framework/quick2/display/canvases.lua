-- Sprites that are made by drawing into a render texture.

---Draws nodes into a new texture of the first one's size.
---@param nodes cc.Node[]
---@return table canvas
local function drawInto(nodes)
    local size = nodes[1]:getContentSize()
    local canvas = cc.RenderTexture:create(size.width, size.height)
    canvas:begin()
    for _, node in ipairs(nodes) do
        node:visit()
    end
    canvas:endToLua()
    return canvas
end

---A sprite of the picture, which shows only where the mask is opaque.
---@param mask ImageSource
---@param picture ImageSource
---@return cc.Sprite
function display.newMaskedSprite(mask, picture)
    local below = display.newSprite(mask):align(display.LEFT_BOTTOM, 0, 0)
    local above = display.newSprite(picture):align(display.LEFT_BOTTOM, 0, 0)
    above:setBlendFunc(gl.DST_ALPHA, gl.ZERO)
    return display.newSprite(drawInto({ below, above }):getSprite():getTexture()):flipY(true)
end

---A sprite of a node as it looks now. As on a Mac, no file is saved.
---@param node cc.Node
---@param options { sprite: boolean?, file: string?, filters: any, filterParams: table? }?
---@return cc.Sprite|false sprite
---@return string? file
function display.printscreen(node, options)
    options = options or {}
    if options.sprite == false then
        return false, options.file
    end
    local texture = drawInto({ node }):getSprite():getTexture()
    local sprite = options.filters
            and display.newFilteredSprite(texture, options.filters, options.filterParams)
        or display.newSprite(texture)
    return sprite:flipY(true), options.file
end
