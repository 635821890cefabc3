-- run: --dialect quick2 --frames 1
local view, cell = CCTableView:new(), CCTableViewCell:new()
view:unregisterAllScriptHandler()
print(tolua.type(view), view:dequeueCell()) -- prints: CCTableView nil
cell:setObjectID(4)
print(cell:getObjectID(), cell:getIdx()) -- prints: 4 4
