#!/bin/sh
# Runs every fuzz target of the given packages for FUZZTIME. The go command takes only one at a time.
set -eu
GO=${GO:-go}

# The listing has each package's targets, then a line "ok PACKAGE".
listing=$("$GO" test -list '^Fuzz' "$@")
targets=
echo "$listing" | while read -r word package _; do
	case $word in
	Fuzz*) targets="$targets $word" ;;
	ok)
		for target in $targets; do
			echo "Fuzzing $target of $package"
			"$GO" test -run '^$' -fuzz "^$target\$" -fuzztime "${FUZZTIME:-5s}" "$package" </dev/null
		done
		targets=
		;;
	esac
done
