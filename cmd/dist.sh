#!/bin/sh
# Writes the downloads into dist/. "make dist" runs it as:
#   BUILD='go build ...' sh cmd/dist.sh VERSION OS-ARCH...
set -eu
version=$1
shift

# The licences of the fonts, of Go, and of every module in the program.
notices() {
	{
		printf '%s\n' assets/fonts/*-LICENSE.txt "$(go env GOROOT)/LICENSE"
		go list -deps -f '{{with .Module}}{{if not .Main}}{{.Dir}}{{end}}{{end}}' ./cmd/blockfall | sort -u |
			while read -r module; do
				find "$module" -maxdepth 1 -type f \( -name 'LICEN[SC]E*' -o -name 'COPYING*' -o -name 'NOTICE*' \) | sort
			done
		echo "$(go list -m -f '{{.Dir}}' golang.org/x/image)/font/gofont/ttfs/README"
	} | while read -r file; do
		name=${file#"$(go env GOMODCACHE)"/}
		printf '\n==== %s\n\n' "$(echo "$name" | sed "s|^$(go env GOROOT)|Go|")"
		cat "$file"
	done
}

rm -rf dist
for target; do
	export GOOS="${target%-*}" GOARCH="${target#*-}"
	name=blockfall-$version-$target
	echo "dist/$name"
	mkdir -p "dist/$name"
	eval "$BUILD" -o "dist/$name/" ./cmd/blockfall
	cp LICENSE "dist/$name/LICENSE.txt"
	notices >"dist/$name/THIRD-PARTY.txt"
	if [ "$GOOS" = windows ]; then
		(cd dist && zip -qr "$name.zip" "$name")
	else
		tar -C dist -czf "dist/$name.tar.gz" "$name"
	fi
	rm -r "dist/${name:?}"
done

cd dist
if command -v sha256sum >/dev/null; then
	sha256sum blockfall-* >SHA256SUMS
else
	shasum -a 256 blockfall-* >SHA256SUMS
fi
