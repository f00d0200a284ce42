// The start of every draw command's shader. An engine wraps the whole body, whatever effect it draws.
//
// The wrapper defines, above the body:
//   uniform vec4 given[16];  and the samplers image0, image1, image2 and image3;
//   vec4 numbersAt(int index), a texel of the command's numbers, counted along their rows;
//   const bool BOTTOM_UP, true if a target or a picture has its lowest row first, as in OpenGL;
//   and in a vertex shader that lacks it, a stand-in for fwidth.
// The body gives:
//   Placed placeCorner(vec2 corner, int quad), whose five members become varyings;
//   vec2 onCanvas(vec3 pixel), the vertex's position before the engine's own transform;
//   vec4 shadePixel(vec3 pixel, vec4 across, vec4 first, vec4 second, vec4 third), a premultiplied colour.
// A shader that reads the game's own picture, as image0, has its place there in across.xy, from the top left.
// Needs: Placed placeCorner(vec2 corner, int quad), from each file in commands/;
//        and vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third), its colour before the clip and the walls.

struct Placed {
    vec3 pixel;  // On the screen, and how near it is.
    vec4 across; // These two are interpolated, and the other three are flat.
    vec4 first;
    vec4 second;
    vec4 third;
};

// core/commands/sheet.cpp fills the first seven of `given`.
vec3 onScreen(vec2 point, float lift) {
    vec4 place = vec4(point, lift, 1.0);
    return vec3(dot(given[0], place), dot(given[1], place), dot(given[2], place));
}
float viewZoom() { return given[3].x; }
// The nearness that an upright picture gains with each screen pixel of height.
float uprightGain() { return given[3].y; }
// How much the ground is foreshortened.
float groundSquash() { return given[3].z; }
vec4 recordAt(int index) { return numbersAt(int(given[3].w) + index); }
vec2 onCanvas(vec3 pixel) { return pixel.xy * given[5].x + given[5].yz; }
vec4 ownGiven(int index) { return given[7 + index]; }

Placed placedAt(vec3 pixel, vec4 across) { return Placed(pixel, across, vec4(0.0), vec4(0.0), vec4(0.0)); }
vec3 texelAt(sampler2D image, ivec2 place) { return texelFetch(image, place, 0).rgb; }
vec4 premultiplied(vec4 c) { return vec4(c.rgb, 1.0) * c.a; }

// The texel under a place from 0 to 1, held within the image.
ivec2 nearestOf(vec2 place, ivec2 size) { return clamp(ivec2(floor(place * vec2(size))), ivec2(0), size - ivec2(1)); }
// A pixel whose middle lies just on a texel's edge then takes the same texel on every canvas, whatever the rounding.
vec2 pastEdges(vec2 place) { return place + fwidth(place) * 0.006; }
ivec2 inTarget(ivec2 texel, ivec2 size) { return BOTTOM_UP ? ivec2(texel.x, size.y - 1 - texel.y) : texel; }
