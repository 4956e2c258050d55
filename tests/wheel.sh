#!/usr/bin/env bash
# Installs the wheel in a fresh environment outside the checkout, and grades a class with it.
# Options go to `tricky grade`.
set -euo pipefail
wheels=$(cd "$(dirname "$0")/../target/wheels" && pwd)
scratch=$(mktemp -d)
trap 'cd /; rm -rf "$scratch"' EXIT
cd "$scratch"

python3 -m venv env
programs=$scratch/env/bin
[ -d "$programs" ] || programs=$scratch/env/Scripts
"$programs/pip" install --quiet --disable-pip-version-check --no-index "$wheels"/*.whl

"$programs/tricky" new python --rubric >/dev/null
mkdir class
cp rubric/tictactoe.py class/ann.py
sed 's/empty\[-1]/empty[0]/' rubric/tictactoe.py >class/bo.py
"$programs/tricky" grade class --rubric rubric/rubric.toml --csv grades.csv "$@" >/dev/null
diff <(tail -n +2 grades.csv | cut -d, -f1,3-5) <(printf '%s\n' ann,graded,none,0 bo,graded,first,70)
echo "the wheel: ok"
