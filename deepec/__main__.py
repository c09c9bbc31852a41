from deepec.cli import main

main()
