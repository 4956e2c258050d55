#!/usr/bin/env bash
# Another crate depends on this one by git URL, compiles none of the page, and solves a game.
set -euo pipefail
cd "$(dirname "$0")/.."
# The other crate's dependencies are compiled once, and kept.
export CARGO_TARGET_DIR=$PWD/target/library-user
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A repository of its own lets this test what has not been committed yet.
mkdir -p "$scratch/library" "$scratch/user/src"
cp -R Cargo.toml benches cli src tests tools "$scratch/library"
# With the page's code gone, the build fails if it wants any of it.
rm -r "$scratch"/library/src/{app.rs,browser,components,model,remote,words}
git -C "$scratch/library" init -q
git -C "$scratch/library" add .
git -C "$scratch/library" -c user.name=test -c user.email=test@example.invalid commit -qm test

cp examples/solve.rs "$scratch/user/src/main.rs"
cat >"$scratch/user/Cargo.toml" <<TOML
[package]
name = "user"
edition = "2024"

[dependencies]
tricky-tic-tac-toe = { git = "file://$scratch/library" }
TOML

cd "$scratch/user"
if grep -E 'yew|wasm-bindgen|serde|k256' <<<"$(cargo tree --quiet)"; then
  echo "library by git URL: FAILED, as it pulls in the page's crates" >&2
  exit 1
fi
grep -x 'b2: +0.194828' <<<"$(cargo run --quiet -- 'tricky=50')"
echo "library by git URL: ok"
