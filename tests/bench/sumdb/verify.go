// Verifies a live register with the packages of Go's checksum database, which share no code with Alfonso.
//
// Usage: verify GATEWAY EARLIER-CHECKPOINT-FILE GAME
package main

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// gateway reads tiles. Go's paths name the tiles' height, and C2SP's do not.
type gateway string

func (g gateway) get(path string) []byte {
	response := must(http.Get(string(g) + "/v1/" + path))
	defer response.Body.Close()
	if response.StatusCode == http.StatusTooManyRequests {
		time.Sleep(time.Second)
		return g.get(path)
	}
	if response.StatusCode != http.StatusOK {
		log.Fatalf("%s: %s", path, response.Status)
	}
	return must(io.ReadAll(response.Body))
}

func (g gateway) tile(tile tlog.Tile) []byte {
	return g.get("register/" + strings.NewReplacer("tile/8/data/", "tile/entries/", "tile/8/", "tile/").Replace(tile.Path()))
}

func (gateway) Height() int { return 8 }

func (gateway) SaveTiles([]tlog.Tile, [][]byte) {}

func (g gateway) ReadTiles(tiles []tlog.Tile) (data [][]byte, _ error) {
	for _, tile := range tiles {
		data = append(data, g.tile(tile))
	}
	return data, nil
}

func (g gateway) entry(index, size int64) []byte {
	width := size - index/256*256
	if width > 256 {
		width = 256
	}
	rest := g.tile(tlog.Tile{H: 8, L: -1, N: index / 256, W: int(width)})
	for skipped := int64(0); skipped < index%256; skipped++ {
		rest = rest[2+binary.BigEndian.Uint16(rest):]
	}
	return rest[2 : 2+binary.BigEndian.Uint16(rest)]
}

// open checks a checkpoint's signature. tlog.ParseTree takes only Go's own origin.
func open(signed []byte, key note.Verifier) tlog.Tree {
	lines := strings.Split(must(note.Open(signed, note.VerifierList(key))).Text, "\n")
	return tlog.Tree{N: must(strconv.ParseInt(lines[1], 10, 64)), Hash: must(tlog.ParseHash(lines[2]))}
}

func checkReceipt(text string, key note.Verifier) {
	head, checkpoint, _ := strings.Cut(text, "\n\n")
	lines := strings.Split(head, "\n")
	entry := must(base64.StdEncoding.DecodeString(strings.TrimPrefix(lines[1], "extra ")))
	index := must(strconv.ParseInt(strings.TrimPrefix(lines[2], "index "), 10, 64))
	var proof tlog.RecordProof
	for _, line := range lines[3:] {
		proof = append(proof, must(tlog.ParseHash(line)))
	}
	tree := open([]byte(checkpoint), key)
	check(tlog.CheckRecord(proof, tree.N, tree.Hash, index, tlog.RecordHash(entry)))
}

func main() {
	house := gateway(os.Args[1])
	key := must(note.NewVerifier(strings.TrimSpace(string(house.get("register/key")))))
	tree := open(house.get("register/checkpoint"), key)
	hashes := tlog.TileHashReader(tree, house)

	indexes := []int64{tree.N - 1}
	for index := int64(0); index < tree.N; index += tree.N/20 + 1 {
		indexes = append(indexes, index)
	}
	for _, index := range indexes {
		proof := must(tlog.ProveRecord(tree.N, index, hashes))
		check(tlog.CheckRecord(proof, tree.N, tree.Hash, index, tlog.RecordHash(house.entry(index, tree.N))))
	}

	earlier := open(must(os.ReadFile(os.Args[2])), key)
	check(tlog.CheckTree(must(tlog.ProveTree(tree.N, earlier.N, hashes)), tree.N, tree.Hash, earlier.N, earlier.Hash))
	checkReceipt(string(house.get("games/"+os.Args[3]+"/receipt")), key)
	fmt.Printf("Go verified a checkpoint of %d entries, the inclusion of %d, a receipt, and consistency with %d\n",
		tree.N, len(indexes), earlier.N)
}
