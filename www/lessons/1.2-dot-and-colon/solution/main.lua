local hero = { name = "Luna" }

function hero:greet(other)
    return "Hello, " .. other .. ", I am " .. self.name
end

print(hero:greet("Sol"))
