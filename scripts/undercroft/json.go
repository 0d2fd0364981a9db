package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
)

// maxSettingsBytes has room for the export of the largest map.
const maxSettingsBytes = 512 << 20

var (
	errTooLarge = fmt.Errorf("the file is larger than %d MB", maxSettingsBytes>>20)
	errNoObject = errors.New(`settings are one JSON object, such as {"style": "bsp", "width": 80}`)
)

// settings reads a JSON object of parameters, or an exported map, which holds its link.
func (in *inputs) settings(path string) (pairs []param.Pair, notes []string, err error) {
	err = in.read(path, func(source *bufio.Reader) error {
		// What is neither an object nor an export is refused by its start, however long it goes on.
		start, _ := source.Peek(source.Size())
		if !bytes.ContainsAny(start, "{=") && !bytes.HasPrefix(start, []byte("PK")) && len(start) == source.Size() {
			return errNoObject
		}
		file, err := readAtMost(source, maxSettingsBytes)
		if err != nil {
			return err
		}
		text, _ := readAtMost(decoded(strings.NewReader(file)), maxSettingsBytes) // a string's reader cannot fail
		// A map's own JSON has more than its link to say.
		if query := export.LinkIn([]byte(file)); query != "" && !strings.Contains(text, `"cells"`) {
			in.heldLink = true
			pairs, err = link.Read(query)
		} else {
			pairs, notes, err = parseSettings(text)
		}
		return err
	})
	return pairs, notes, err
}

func parseSettings(text string) (pairs []param.Pair, notes []string, err error) {
	if len(text) > maxSettingsBytes {
		return nil, nil, errTooLarge
	}
	fields, err := fieldsOf(text)
	if err != nil {
		return nil, nil, err
	}
	if valueOf(fields, "cells") != nil {
		return readExport(fields)
	}
	if before, _, lost := strings.Cut(text, "\ufffd"); lost {
		// A seed that lost a letter in decoding would quietly make another map.
		return nil, nil, fmt.Errorf("line %d: this is not UTF-8 text; save the file as UTF-8", lineAfter(before))
	}
	pairs, err = pairsOf(fields)
	return pairs, nil, err
}

// readExport returns the pairs of an exported map's link, with a note if its other fields disagree.
func readExport(fields []field) (pairs []param.Pair, notes []string, err error) {
	var query, planText string
	if json.Unmarshal(valueOf(fields, "link"), &query) != nil {
		return nil, nil, errors.New(`an exported map opens by its "link", and this one has none`)
	}
	settings, err := link.Open(query)
	if err != nil {
		return nil, nil, err
	}
	// These fields are only compared, so one that is missing or spoilt stops nothing.
	_ = json.Unmarshal(valueOf(fields, core.Custom.Name), &planText)
	paramFields, _ := fieldsOf(string(valueOf(fields, "params")))
	params, _ := pairsOf(paramFields)
	return settings.Pairs(), append(settings.Notes, link.ExportNotes(settings, params, planText)...), nil
}

func valueOf(fields []field, name string) json.RawMessage {
	if i := slices.IndexFunc(fields, func(f field) bool { return f.name == name }); i >= 0 {
		return fields[i].value
	}
	return nil
}

func pairsOf(fields []field) ([]param.Pair, error) {
	var pairs []param.Pair
	for _, f := range fields {
		var value any
		if err := json.Unmarshal(f.value, &value); err != nil {
			return nil, fmt.Errorf("%s: %w", param.Quote(f.name), err)
		}
		if value == nil {
			continue
		}
		text, ok := spell(value)
		if !ok {
			return nil, fmt.Errorf("%s must be text, a number, true, false or a pair of numbers", param.Quote(f.name))
		}
		if digits := string(f.value); strings.Trim(digits, "-0123456789") == "" {
			text = digits // a long seed has more digits than a float64 keeps
		}
		pairs = append(pairs, param.Pair{Name: f.name, Value: text})
	}
	return pairs, nil
}

func lineAfter(text string) int { return 1 + strings.Count(text, "\n") }

type field struct {
	name  string
	value json.RawMessage
}

// fieldsOf lists an object's fields in order and with any repeats, which a map would hide.
func fieldsOf(text string) ([]field, error) {
	err := json.Unmarshal([]byte(text), &struct{}{})
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, explainSyntax(text, syntax)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	if first, _ := decoder.Token(); first != json.Delim('{') {
		return nil, errNoObject
	}
	var fields []field
	for decoder.More() {
		name, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		f := field{name: fmt.Sprint(name)}
		if err := decoder.Decode(&f.value); err != nil {
			return nil, err
		}
		fields = append(fields, f)
	}
	return fields, nil
}

// explainSyntax names the line and the cause. The library's own message names a byte, not a character.
func explainSyntax(text string, syntax *json.SyntaxError) error {
	at := max(int(syntax.Offset)-1, 0)
	line, _, _ := strings.Cut(text[strings.LastIndex(text[:at], "\n")+1:], "\n")
	cause := syntax.Error()
	switch r, _ := utf8.DecodeRuneInString(text[at:]); {
	case strings.ContainsAny(line, "“”„‘’"):
		cause = `it has curly quotes, as a word processor writes them; type each as "`
	case r == '/' || r == '#':
		cause = "it cannot hold comments"
	case (r == '}' || r == ']') && strings.HasSuffix(strings.TrimSpace(text[:at]), ","):
		cause = "take out the comma after the last item"
	case r >= utf8.RuneSelf && strings.HasPrefix(cause, "invalid character"):
		cause = "it cannot have " + param.Quote(string(r)) + " there"
	}
	return fmt.Errorf("line %d: not valid JSON: %s", lineAfter(text[:at]), cause)
}

// spell writes a JSON value as a link would.
func spell(value any) (string, bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case bool:
		return strconv.FormatBool(value), true
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64), true
	case []any:
		if len(value) == 2 {
			low, lowOK := spell(value[0])
			high, highOK := spell(value[1])
			// Only numbers make a pair: two lines of a plan, or two edits, would be run together.
			return low + "," + high, lowOK && highOK && strings.Trim(low+high, "-.0123456789 ") == ""
		}
	}
	return "", false
}
