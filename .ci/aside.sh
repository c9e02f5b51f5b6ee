# Runs checks on the side, on the cores that tests leave idle while they wait for a window or a page.
logs=$(mktemp -d)
declare -A running_aside

# start_aside NAME NICENESS SCRIPT...: runs the scripts one after another, until one fails.
start_aside() {
    local name=$1 niceness=$2
    shift 2
    # Job control gives them a process group, so that they can be stopped with all that they started.
    set -m
    nice -n "$niceness" bash -ec 'for script; do "$script"; done' - "$@" </dev/null &>"$logs/$name" &
    set +m
    running_aside[$name]=$!
}

# Waits for the checks of that name, prints what they printed, and fails if they did.
wait_for() {
    local status=0
    wait "${running_aside[$1]}" || status=$?
    unset "running_aside[$1]"
    cat "$logs/$1"
    return $status
}

stop_aside() {
    local group
    for group in "${running_aside[@]}"; do
        kill -- "-$group" 2>/dev/null || true
    done
    rm -rf "$logs"
}
trap stop_aside EXIT
