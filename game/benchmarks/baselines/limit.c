/* The workload of workload.py in plain scalar C. compiled.py builds it and owns all of the state. */
#include <stdint.h>
#include <string.h>

enum { W = 66, H = 38, CELLS = W * H, PLAYERS = 4, FRAMES = 64, SPAWNS = 1 << 17 };
static const double HIT_RADIUS = 0.5;

typedef struct { double x, y; } Point;
typedef struct { double x, y, vx, vy, life; } Spawn;
typedef struct { double x, y, vx, vy, expiry, layer; } Bullet;

static int swept_hit(const Bullet *b, Point target)
{
    double dx = target.x - b->x, dy = target.y - b->y;
    double t = (dx * b->vx + dy * b->vy) / (b->vx * b->vx + b->vy * b->vy);
    t = t < -1 ? -1 : t > 0 ? 0 : t;
    dx -= t * b->vx;
    dy -= t * b->vy;
    return dx * dx + dy * dy <= HIT_RADIUS * HIT_RADIUS;
}

void run(int now, int ticks, int bullets, int targets, Bullet *pool, const uint8_t *walls,
         const Point *frames, const Spawn *spawns, int64_t *cursor, int64_t *damage)
{
    /* Each cell heads a list of 1-based entries; entry e is target (e - 1) / 9. */
    int head[2 * CELLS], next[9 * targets + 1];

    while (ticks--) {
        const Point *at = frames + ++now % FRAMES * targets;
        memset(head, 0, sizeof head);
        for (int i = targets - 1; i >= 0; i--) {
            int centre = (i >= PLAYERS) * CELLS + (int)at[i].y * W + (int)at[i].x;
            int entry = 9 * i + 1;
            for (int row = centre - W; row <= centre + W; row += W)
                for (int cell = row - 1; cell <= row + 1; cell++) {
                    next[entry] = head[cell];
                    head[cell] = entry++;
                }
        }
        for (Bullet *b = pool; b < pool + bullets; b++) {
            b->x += b->vx;
            b->y += b->vy;
            int cell = (int)b->y * W + (int)b->x;
            int dead = walls[cell] | (b->expiry <= now);
            for (int entry = head[cell + (int)b->layer]; entry; entry = next[entry])
                if (swept_hit(b, at[(entry - 1) / 9])) {
                    damage[(entry - 1) / 9]++;
                    dead = 1;
                    break;
                }
            if (dead) {
                int team = b->layer > 0;
                Spawn s = spawns[team * SPAWNS + cursor[team]++ % SPAWNS];
                *b = (Bullet){s.x, s.y, s.vx, s.vy, now + s.life, b->layer};
            }
        }
    }
}
