local readers, count = {}, 0
::again::
local seen = count
count = count + 1
readers[count] = function()
    return seen
end
if count < 2 then
    goto again
end
print(readers[1](), readers[2]()) --> 0  1
