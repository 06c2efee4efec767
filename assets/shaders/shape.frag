// A rounded box, which also makes discs, rings, arcs and lines.
noperspective in vec2 local, sliced;
flat in vec2 core, slice;
flat in vec4 form;
flat in vec4 tint;
out vec4 frag;

void main() {
    // `inside` is the signed distance to the box's edge. Taking a minimum of distances intersects shapes, which
    // cuts the box down to its outline and then to a slice. Fading over the edge's width antialiases it.
    vec2 q = abs(local) - core;
    float inside = form.x - length(max(q, 0.)) - min(max(q.x, q.y), 0.);
    // The second term keeps the slice's edges from leaving a seam where they run on past the centre.
    float in_slice = sliced.y * (slice.x + max(0., -slice.y * sign(sliced.y))) - abs(sliced.x) * slice.y;
#if PERSPECTIVE
    // A pixel covers more of the floor with distance, and an outline is kept at least a pixel wide.
    float size = max(length(vec2(dFdx(inside), dFdy(inside))), 1e-4), outline = max(form.y, size * 1.2);
    float sharpness = 1. / size;
#else
    float sharpness = form.w, outline = form.y;
#endif
    inside = min(min(inside, outline - inside), in_slice + form.z);
    frag = tint * clamp(inside * sharpness + .5, 0., 1.);
}
