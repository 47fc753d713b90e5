shader_type canvas_item;

// Wraps the flat map round a sphere, by the sums of projection.py.
uniform sampler2D chart : filter_linear, repeat_disable;
uniform vec2 chart_size; // In the world's units. Its middle is on the equator, under the camera.
uniform vec2 middle; // Of the planet, on the screen.
uniform float zoom;
uniform float radius; // In the world's units.
uniform float tilt;
uniform float bend;
uniform float turned; // The longitude under the camera.

varying vec2 on_screen;

const vec3 AIR = vec3(0.56, 0.82, 1.0);
const vec3 NIGHT = vec3(0.165, 0.122, 0.333);

void vertex() {
	on_screen = VERTEX;
}

float chance(vec2 cell) {
	vec3 mixed = fract(cell.xyx * vec3(0.1731, 0.1187, 0.0973));
	mixed += dot(mixed, mixed.yzx + 27.19);
	return fract((mixed.x + mixed.y) * mixed.z);
}

vec3 sky(float height) {
	vec2 cell = floor(on_screen / 44.0);
	vec2 star = (cell + 0.1 + 0.8 * vec2(chance(cell), chance(cell + 71.0))) * 44.0;
	float size = chance(cell + 13.0);
	float shine = (1.0 - smoothstep(0.0, 0.9 + 1.5 * size * size * size, distance(on_screen, star))) * step(0.45, size);
	vec3 dark = mix(vec3(0.15, 0.14, 0.34), vec3(0.085, 0.07, 0.17), smoothstep(0.0, 420.0, height));
	return mix(dark + shine * vec3(0.9, 0.86, 0.72), AIR, 0.62 * exp(-max(height, 0.0) / 13.0));
}

vec3 ground(vec3 normal) {
	float down = normal.y * cos(tilt) + normal.z * sin(tilt);
	float longitude = atan(normal.x, normal.z * cos(tilt) - normal.y * sin(tilt));
	vec2 place = vec2(longitude, atanh(clamp(down, -0.9999, 0.9999))) * radius / chart_size;
	vec3 paint = vec3(0.16, 0.41, 0.67);
	if (max(abs(place.x), abs(place.y)) < 0.5) {
		vec4 land = textureLod(chart, place + 0.5, 0.0);
		paint = paint * (1.0 - land.a) + land.rgb;
	}
	float east = longitude / bend + turned;
	float ice = abs(place.y) + 0.012 * sin(east * 7.0) + 0.008 * sin(east * 17.0 + 1.0) + 0.004 * sin(east * 31.0);
	paint = mix(paint, vec3(0.62, 0.8, 0.93), smoothstep(0.455, 0.458, ice) * bend);
	paint = mix(paint, vec3(0.93, 0.96, 1.0), smoothstep(0.478, 0.481, ice) * bend);
	float shade = 1.0 - smoothstep(-0.25, 0.7, dot(normal, vec3(-0.42, -0.42, 0.8)));
	return mix(mix(paint, NIGHT, 0.6 * shade * bend), AIR, 0.55 * pow(1.0 - normal.z, 3.0));
}

void fragment() {
	vec2 in_view = (on_screen - middle) / (zoom * radius);
	float height = (length(in_view) - 1.0) * zoom * radius;
	vec3 paint = height > -2.0 ? sky(height) : vec3(0.0);
	if (height < 0.0) {
		vec3 normal = vec3(in_view, sqrt(max(0.0, 1.0 - dot(in_view, in_view))));
		paint = mix(ground(normal), paint, smoothstep(-2.0, 0.0, height));
	}
	COLOR = vec4(paint, 1.0);
}
