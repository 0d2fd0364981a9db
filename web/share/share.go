// Package share is the share service: pages that unfurl, pictures and files of a link's map, and
// oEmbed. An answer depends only on the address and the build, so the service keeps no state.
package share

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// Service is the service's http.Handler. It lives at the root of its host, beside the static site.
type Service struct {
	// Page is the playground's index.html, as Announce returns it.
	Page []byte
	// Build tells one build from the next, so that no cache answers for a newer one.
	Build string
	// Files answers every other path.
	Files http.Handler
}

// A page names files that the next build replaces, so a browser asks for it again each time.
const (
	keepPage = "public, max-age=0, s-maxage=86400"
	keepMap  = "public, max-age=86400"
	keepNot  = "no-store"
)

// answer is a request that has been checked, and whose costly part is still to do.
type answer struct {
	// canonical is the one address, of all that mean the same, under which the answer is cached.
	canonical    string
	cacheControl string
	// prepare does all that may still be refused, and sets the headers that describe the body.
	prepare func(http.Header) (body, error)
	// redirect, if set, is where to go instead.
	redirect string
}

// body writes an answer as it is made, so that a large file is never held in Go.
type body func(io.Writer) error

func bodyOf(bytes []byte) body {
	return func(w io.Writer) error {
		_, err := w.Write(bytes)
		return err
	}
}

// refusal is an error with a status of its own. Any other error is a bad link.
type refusal struct {
	status int
	reason string
}

func (r refusal) Error() string { return r.reason }

var errNoRoute = refusal{http.StatusNotFound, "not found"}

func (s Service) route(r *http.Request) (answer, error) {
	site := origin(r)
	switch path := r.URL.Path; path {
	case "/", "/m":
		return s.mapPage(site, "?"+r.URL.RawQuery), nil
	case "/m/": // the page would look for its files one folder down
		return answer{redirect: site + "/m?" + r.URL.RawQuery, cacheControl: keepNot}, nil
	case "/map.png", "/map.svg", "/map.json", "/map.txt":
		return mapFile(site, strings.TrimPrefix(path, "/map."), "?"+r.URL.RawQuery)
	case "/oembed":
		return oEmbed(site, r.URL.Query())
	}
	return answer{}, errNoRoute
}

// origin returns the scheme and host that the visitor used.
func origin(r *http.Request) string {
	forwarded, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ",") // each proxy may add its own
	switch {
	case r.URL.IsAbs():
		return r.URL.Scheme + "://" + r.URL.Host
	case r.TLS != nil || strings.EqualFold(strings.TrimSpace(forwarded), "https"):
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

// CacheKey returns the address under which a cache in front of the service may keep the answer to
// a request, or "" if it may not. It makes no map.
func (s Service) CacheKey(r *http.Request) string {
	const longest = 15_000 // in its canonical spelling, a link may pass the 16 KB that Cloudflare takes
	a, err := s.route(r)
	if err != nil || !reads(r) || a.cacheControl == keepNot || len(a.canonical) > longest {
		return ""
	}
	return s.key(a)
}

func (s Service) key(a answer) string { return a.canonical + "&build=" + s.Build }

func reads(r *http.Request) bool { return r.Method == http.MethodGet || r.Method == http.MethodHead }

func (s Service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a, err := s.route(r)
	if errors.Is(err, errNoRoute) {
		s.Files.ServeHTTP(w, r)
		return
	}
	header := w.Header()
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("X-Content-Type-Options", "nosniff")
	if !reads(r) {
		header.Set("Allow", "GET, HEAD")
		err = refusal{http.StatusMethodNotAllowed, "only GET and HEAD are served"}
	}
	if err == nil {
		err = s.send(w, r, a)
	}
	if err != nil {
		refused := refusal{status: http.StatusBadRequest}
		errors.As(err, &refused)
		header.Del("ETag")
		header.Set("Cache-Control", keepNot)
		http.Error(w, err.Error(), refused.status)
	}
}

func (s Service) send(w http.ResponseWriter, r *http.Request, a answer) error {
	header := w.Header()
	header.Set("Cache-Control", a.cacheControl)
	if a.redirect != "" {
		header.Set("Location", a.redirect)
		w.WriteHeader(http.StatusFound)
		return nil
	}
	// The tag comes from the address, so a visitor who has the answer costs no map.
	sum := sha256.Sum256([]byte(s.key(a)))
	tag := fmt.Sprintf(`"%x"`, sum[:12])
	header.Set("ETag", tag)
	if strings.Contains(strings.Join(r.Header.Values("If-None-Match"), ","), tag) {
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	write, err := a.prepare(header)
	if err == nil && write(w) != nil {
		panic(http.ErrAbortHandler) // so that no cache keeps half a file
	}
	return err
}
