send "$1" "{\"headers\": {\"authorization\": \"Basic $(printf '%b:none' "$2" | base64)\"}}"
send /activity | grep -qE '\\[rn]forged'
