---@param callback fun(tag: integer, item: cc.MenuItem)
---@return self
function cc.MenuItem:onClicked(callback)
    self:registerScriptTapHandler(callback)
    return self
end
