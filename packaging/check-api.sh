#!/bin/sh
# Fails if a program written against the Go API of the commit $RELEASE would no longer compile.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# apidiff lists every internal package on standard error, so that shows only when it fails.
apidiff() {
	"$APIDIFF" -m "$@" 2>"$work/log" || {
		cat "$work/log" >&2
		exit 1
	}
}

released=$PWD/bin/api-$RELEASE.zip
if [ ! -f "$released" ]; then
	if ! git cat-file -e "$RELEASE^{commit}" 2>/dev/null; then
		echo "The Go API is NOT checked: this copy lacks the history that holds release $RELEASE." >&2
		exit 0
	fi
	mkdir "$work/release"
	git archive "$RELEASE" | tar -x -C "$work/release"
	(cd "$work/release" && apidiff -w "$work/api.zip" recess)
	mv "$work/api.zip" "$released"
fi

# It exits with 0 whatever it finds.
changes=$(apidiff -incompatible "$released" recess)
# The one constant that is meant to change.
broken=$(printf '%s\n' "$changes" | grep -v '\.LatestRules: value changed' || true)
if [ -n "$broken" ]; then
	printf '%s\n' "These changes break programs written against release $RELEASE:" "$broken" >&2
	exit 1
fi
