#!/usr/bin/env bash
# Writes the downloads into dist/. "make dist" runs it as:
#   BUILD='go build ...' bash cmd/dist/dist.sh VERSION OS-ARCH...
set -euo pipefail
umask 022
export VERSION="$1" TZ=UTC
shift
# Windows and macOS take only numbers.
numbers=$(echo "$VERSION" | sed -E 's/^([0-9]+\.[0-9]+\.[0-9]+).*/\1/')
root=$PWD
work=$root/dist/work

# Every file is dated by the last commit, so that two builds are the same.
export SOURCE_DATE_EPOCH="${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || echo 1767225600)}"
stamp=$(date -d "@$SOURCE_DATE_EPOCH" +%Y%m%d%H%M.%S 2>/dev/null || date -r "$SOURCE_DATE_EPOCH" +%Y%m%d%H%M.%S)
mail_date=$(date -R -d "@$SOURCE_DATE_EPOCH" 2>/dev/null || date -R -r "$SOURCE_DATE_EPOCH")
# A .deb must give a mail address.
export MAINTAINER="${MAINTAINER:-The Blockfall authors <blockfall@example.org>}"

# The licences of the fonts, of Go, and of every module in the program.
notices() {
	{
		printf '%s\n' assets/fonts/*-LICENSE.txt "$(go env GOROOT)/LICENSE"
		go list -deps -f '{{with .Module}}{{if not .Main}}{{.Dir}}{{end}}{{end}}' ./cmd/blockfall | sort -u |
			while read -r module; do
				find "$module" -type f \( -iname 'LICEN[SC]E*' -o -name 'COPYING*' -o -name 'NOTICE*' \) \
					! -path '*/examples/*' ! -path '*/testdata/*' ! -name '*.go' | sort
			done
		echo "$(go list -m -f '{{.Dir}}' golang.org/x/image)/font/gofont/ttfs/README"
	} | while read -r file; do
		name=${file#"$(go env GOMODCACHE)"/}
		printf '\n==== %s\n\n' "$(echo "$name" | sed "s|^$(go env GOROOT)|Go|")"
		cat "$file"
	done
}

fill() { sed "s/@VERSION@/$VERSION/g; s/@NUMBERS@/$numbers/g" "cmd/dist/$1"; }

# files prints the paths under a folder in a fixed order, and dates them.
files() {
	find "$1" -exec touch -t "$stamp" {} +
	find "$1" | LC_ALL=C sort
}

# Debian's changelog has a form of its own, so it points to ours.
debian_changelog() {
	printf 'blockfall (%s) unstable; urgency=medium\n\n  * See NEWS.gz for what has changed.\n\n -- %s  %s\n' "$1" "$MAINTAINER" "$mail_date"
}

linux() {
	eval "$BUILD" -o '"$folder/"' ./cmd/blockfall
	cp cmd/dist/blockfall.desktop cmd/dist/blockfall.6 "$folder/"
	cp "$work/icon-256.png" "$folder/blockfall.png"
	(
		cd "$work"
		files "$name" | tar --no-recursion --owner=0 --group=0 --numeric-owner -cf - -T - | gzip -n9 >"../$name.tar.gz"
		# To dpkg, only a tilde marks a version as coming before its release.
		VERSION=${VERSION/-rc/\~rc}
		debian_changelog "$VERSION" | gzip -n9 >changelog.gz
		gzip -n9 <"$folder/CHANGELOG.md" >NEWS.gz
		gzip -n9 <"$folder/blockfall.6" >blockfall.6.gz
		FOLDER=$folder ROOT=$root tools/nfpm package -f "$root/cmd/dist/nfpm.yaml" -p deb -t "../$name.deb" >/dev/null
	)
}

windows() {
	fill winres.json >"$work/winres.json"
	"$work/tools/go-winres" make --in "$work/winres.json" --arch "$GOARCH" --out cmd/blockfall/rsrc
	eval "$BUILD" -o '"$folder/"' ./cmd/blockfall
	(cd "$work" && files "$name" | zip -qX9 "../$name.zip" -@)
}

darwin() {
	contents=$folder/Blockfall.app/Contents
	mkdir -p "$contents/MacOS" "$contents/Resources"
	eval "$BUILD" -o '"$contents/MacOS/"' ./cmd/blockfall
	fill Info.plist >"$contents/Info.plist"
	cp "$work/blockfall.icns" "$folder"/*.txt "$contents/Resources/"
	"$work/tools/dist" seal "$folder/Blockfall.app"
	(cd "$work" && files "$name" | zip -qX9 "../$name.zip" -@)
}

trap 'rm -rf "$work" "$root"/cmd/blockfall/rsrc_*.syso' EXIT
rm -rf dist
mkdir -p "$work"
go build -o "$work/tools/" ./cmd/dist
"$work/tools/dist" icons "$work"
# These two stay out of the game's own go.mod.
case "$*" in *linux*) GOBIN=$work/tools go install github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.45.2 ;; esac
case "$*" in *windows*) GOBIN=$work/tools go install github.com/tc-hib/go-winres@v0.3.3 ;; esac

for target; do
	export GOOS="${target%-*}" GOARCH="${target#*-}"
	name=blockfall-$VERSION-$target
	folder=$work/$name
	echo "dist/$name"
	mkdir "$folder"
	cp LICENSE "$folder/LICENSE.txt"
	cp CHANGELOG.md "$folder/"
	notices >"$folder/THIRD-PARTY.txt"
	"$GOOS"
done

cd "$root/dist"
if command -v sha256sum >/dev/null; then
	sha256sum blockfall-* >SHA256SUMS
else
	shasum -a 256 blockfall-* >SHA256SUMS
fi
