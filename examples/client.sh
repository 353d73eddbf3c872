#!/bin/sh
# Plays two steps, then asks for a move, with curl alone.
#
#   sh examples/client.sh [URL]
set -eu
address=${1:-http://127.0.0.1:50052}

call() {
    curl --silent --show-error --fail-with-body \
        --header "Content-Type: application/json" \
        --header "Authorization: Bearer ${HANSA_TOKEN:-}" \
        --data "$2" "$address/hansa.v1.HansaService/$1"
    echo
}

header='rules: classic\nplayers: 3\ntaverns: swap extra remove3\n'

call PlaySteps '{
    "game": {"record": "'"$header"'"},
    "steps": [{"text": "place t Bremen-Minden"}, {"text": "end"}]
}'
call SuggestMove '{
    "game": {"record": "'"$header"'place t Bremen-Minden; end"},
    "budget": {"timeMs": 100}
}'
