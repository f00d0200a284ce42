varying vec4 quad_across;
varying flat vec4 quad_first;
varying flat vec4 quad_second;
varying flat vec4 quad_third;

void vertex() {
    vec4 a = entryOf(records, 4 * INSTANCE_ID);
    vec4 b = entryOf(records, 4 * INSTANCE_ID + 1);
    vec4 c = entryOf(records, 4 * INSTANCE_ID + 2);
    vec4 d = entryOf(records, 4 * INSTANCE_ID + 3);
    float zoom = length((CANVAS_MATRIX * MODEL_MATRIX)[0].xy);
    Corner placed = CORNER;
    VERTEX = placed.place;
    quad_across = placed.across;
    quad_first = placed.first;
    quad_second = placed.second;
    quad_third = placed.third;
    modulation = COLOR;
}

void fragment() {
    COLOR = tinted(SHADE(quad_across, quad_first, quad_second, quad_third), modulation);
}
