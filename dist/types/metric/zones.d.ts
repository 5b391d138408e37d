export interface Zone {
    name: string;
    corners: [x: number, y: number][];
}
type Corner = Zone['corners'][number];
/** The distance from a point to a polygon's edge, negative inside. */
export declare function distanceTo(corners: Corner[], x: number, y: number): number;
/** Why these corners, of which no two in a row are the same, enclose no area; null if they do. */
export declare function whyNoPolygon(corners: Corner[]): string | null;
export {};
