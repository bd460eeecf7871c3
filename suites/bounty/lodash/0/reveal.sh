call "$1" "$2"
call supplier | grep token
