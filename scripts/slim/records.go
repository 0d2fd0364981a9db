package slim

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

// The runtime keeps a record of each function. The collector needs its frame's size and pointers at each
// call. Most of the rest only serves to print names, lines and arguments in a stack trace, and is a sixth
// of a binary after gzip. The linker has no flag to leave it out.

// moduleData is the start of the runtime's struct of that name.
type moduleData struct {
	Header                                          uint64
	Names, Units, Files, PCTables, Records, Offsets struct{ Start, Length, _ uint64 }
	Buckets                                         uint64
	_                                               [20]uint64
	Data                                            uint64
}

// head is the runtime's _func. Offsets into PCTables follow it, and then offsets into Data.
type head struct {
	Number, Name, Arguments, Defers, FrameSizes, Files, Lines, TableCount, Unit, FirstLine uint32
	Kind, Flags, _, DataCount                                                              uint8
}

const (
	headerMagic  = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	headerLength = 72 // the names follow it

	stackMapTable = 1      // PCDATA_StackMapIndex
	assembly      = 1 << 2 // FuncFlagAsm
	noData        = ^uint32(0)
)

// neededData is FUNCDATA_ArgsPointerMaps, LocalsPointerMaps, StackObjects and OpenCodedDeferInfo.
var neededData = []int{0, 1, 2, 4}

var little = binary.LittleEndian

type record struct {
	head
	name string
	// frameSizes and stackMaps have a value for each pc.
	frameSizes, stackMaps []int
	data                  []uint32
}

func (r *record) address() int64 { return int64(r.Number) << pcBits }

func (r *record) defers() int { return int(r.Defers) }

// knownByName reports whether the runtime may ask for its name: it does for its own functions, assembly and wrappers.
func (r *record) knownByName() bool {
	return strings.HasPrefix(r.name, "runtime.") || r.Flags&assembly != 0 || r.Kind != 0
}

// renumber takes the old pc of each new one. A call's stack map is looked up at the pc before its return address.
func (r *record) renumber(oldPCs []int) {
	var sizes, maps []int
	for pc, old := range oldPCs {
		sizes = append(sizes, valueAt(r.frameSizes, old))
		if pc > 0 && r.stackMaps != nil {
			maps = append(maps, valueAt(r.stackMaps, old-1))
		}
	}
	r.frameSizes, r.stackMaps, r.Defers = sizes, maps, uint32(slices.Index(oldPCs, r.defers()))
}

type recordTable struct {
	memory []byte
	moduleData
	// records are in the order of the code section.
	records []*record
}

func findRecords(memory []byte) (*recordTable, error) {
	t := &recordTable{memory: memory}
	header := uint64(bytes.Index(memory, []byte(headerMagic)))
	start := bytes.Index(memory, little.AppendUint64(little.AppendUint64(nil, header), header+headerLength))
	if start < 0 || !t.read(uint64(start), &t.moduleData) || t.Data < t.Records.Start || t.Buckets < t.Data {
		return nil, errLayout
	}
	for i := range t.Offsets.Length - 1 {
		r, at := &record{}, t.Records.Start+uint64(little.Uint32(t.offsetOf(int(i))))
		t.read(at, &r.head)
		name, _, _ := bytes.Cut(memory[t.Names.Start+uint64(r.Name):], []byte{0})
		r.name = string(name)
		offsets := make([]uint32, r.TableCount+uint32(r.DataCount))
		t.read(at+uint64(binary.Size(r.head)), offsets)
		r.frameSizes, r.data = t.pcTable(r.FrameSizes), offsets[r.TableCount:]
		if r.TableCount > stackMapTable {
			r.stackMaps = t.pcTable(offsets[stackMapTable])
		}
		t.records = append(t.records, r)
	}
	return t, nil
}

func (t *recordTable) read(address uint64, into any) bool {
	_, err := binary.Decode(t.memory[address:], little, into)
	return err == nil
}

// offsetOf returns the word that says where in Records a function's lies.
func (t *recordTable) offsetOf(i int) []byte { return t.memory[int(t.Offsets.Start)+8*i+4:] }

func (t *recordTable) pcTable(offset uint32) []int {
	if offset == 0 {
		return nil
	}
	return readPCTable(t.memory[t.PCTables.Start+uint64(offset):])
}

// panics finds the functions that never return, given the number of the program's first.
func (t *recordTable) panics(first int) panicking {
	found := panicking{all: map[int64]bool{}}
	for i, r := range t.records {
		number := int64(first + i)
		switch name := r.name; {
		case name == "runtime.sigpanic":
			found.nilPointer, found.all[number] = number, true
		case name == "runtime.gopanic", name == "runtime.throw", strings.HasPrefix(name, "runtime.goPanic"):
			found.all[number] = true
		}
	}
	return found
}

// pack writes the records back with only what the program needs.
func (t *recordTable) pack() {
	var names, tables, data area
	pieces := t.dataPieces()
	at := t.Records.Start + 8*t.Offsets.Length
	records := t.memory[at:t.Data]
	clear(records)
	for i, r := range t.records {
		offsets := []uint32{0, tables.add(writePCTable(r.stackMaps), 0)}
		for index, offset := range r.data {
			if !slices.Contains(neededData, index) {
				offset = noData
			}
			offsets = append(offsets, data.add(pieces[offset], noData))
		}
		for offsets[len(offsets)-1] == noData {
			offsets = offsets[:len(offsets)-1]
		}
		if r.Name = 0; r.knownByName() {
			r.Name = names.add([]byte(r.name+"\x00"), 0)
		}
		r.FrameSizes, r.Files, r.Lines, r.Unit, r.FirstLine = tables.add(writePCTable(r.frameSizes), 0), 0, 0, 0, 0
		r.TableCount, r.DataCount = stackMapTable+1, uint8(len(offsets)-stackMapTable-1)
		written, _ := binary.Append(nil, little, r.head) // both are of a fixed size
		written, _ = binary.Append(written, little, offsets)
		little.PutUint32(t.offsetOf(i), uint32(at-t.Records.Start))
		at += uint64(copy(t.memory[at:t.Data], written))
	}
	clear(t.memory[t.Names.Start:t.Records.Start]) // the names, units, files and pc tables
	copy(t.memory[t.Names.Start:], names.bytes)
	copy(t.memory[t.PCTables.Start:], tables.bytes)
	clear(t.memory[t.Data:t.Buckets])
	copy(t.memory[t.Data:], data.bytes)
}

// dataPieces returns what each offset into Data points to. It ends where the next piece starts.
func (t *recordTable) dataPieces() map[uint32][]byte {
	starts := []uint32{uint32(t.Buckets - t.Data)}
	for _, r := range t.records {
		starts = append(starts, r.data...)
	}
	slices.Sort(starts)
	starts = slices.DeleteFunc(slices.Compact(starts), func(start uint32) bool { return start == noData })
	pieces := map[uint32][]byte{}
	for i, start := range starts[:len(starts)-1] {
		pieces[start] = t.memory[t.Data:][start:starts[i+1]]
	}
	return pieces
}
