from dealer_assist.commands.main import main

main()
