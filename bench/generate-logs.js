// Writes large logs for the benchmark. Every key changes in every frame, which is the most work for a reader.
import fs from 'node:fs';

const FLUSH_BYTES = 4 * 2 ** 20;

const SCHEMAS = {
  Pose2d: 'Translation2d translation;Rotation2d rotation',
  Translation2d: 'double x;double y',
  Rotation2d: 'double value',
  SwerveModuleState: 'double speed;Rotation2d angle',
};

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Each has 300 keys, and names three signals among them. */
export const CONTENTS = {
  doubles: {
    keys: times(300, (index) => ({ name: `/RealOutputs/Part/value${index}`, type: 'double', doubles: 1 })),
    signals: ['RealOutputs/Part/value0', 'RealOutputs/Part/value150', 'RealOutputs/Part/value299'],
  },
  structs: {
    keys: times(100, (index) => [
      { name: `/RealOutputs/Part/pose${index}`, type: 'struct:Pose2d', doubles: 3 },
      { name: `/RealOutputs/Part/modules${index}`, type: 'struct:SwerveModuleState[]', doubles: 8 },
      { name: `/RealOutputs/Part/currents${index}`, type: 'double[]', doubles: 4 },
    ]).flat(),
    signals: [
      'RealOutputs/Part/pose0/translation/x',
      'RealOutputs/Part/modules50/2/speed',
      'RealOutputs/Part/currents99/3',
    ],
  },
};

class Output {
  buffer = Buffer.alloc(2 * FLUSH_BYTES);
  view = new DataView(this.buffer.buffer);
  at = 0;
  written = 0;

  constructor(file, littleEndian) {
    this.descriptor = fs.openSync(file, 'w');
    this.littleEndian = littleEndian;
  }

  uint(value, bytes) {
    const { buffer, at } = this;
    this.at = this.littleEndian ? buffer.writeUIntLE(value, at, bytes) : buffer.writeUIntBE(value, at, bytes);
  }

  double(value, littleEndian = this.littleEndian) {
    this.view.setFloat64(this.at, value, littleEndian);
    this.at += 8;
  }

  text(text, lengthBytes) {
    if (lengthBytes) this.uint(text.length, lengthBytes);
    this.at += this.buffer.write(text, this.at);
  }

  flush() {
    this.written += fs.writeSync(this.descriptor, this.buffer, 0, this.at);
    this.at = 0;
  }
}

const RLOG = {
  littleEndian: false,
  header: (out) => out.uint(2, 1),
  frame(out, micros) {
    out.uint(0, 1);
    out.double(micros / 1e6);
  },
  key(out, id, name, type) {
    out.uint(1, 1);
    out.uint(id, 2);
    out.text(name, 2);
    out.text(type, 2);
  },
  value(out, id, size) {
    out.uint(2, 1);
    out.uint(id, 2);
    out.uint(size, 2);
  },
};

const TIMESTAMP_ID = 1;
const widthOf = (value) => (value < 2 ** 8 ? 1 : value < 2 ** 16 ? 2 : value < 2 ** 24 ? 3 : value < 2 ** 32 ? 4 : 5);

const DATALOG = {
  littleEndian: true,
  header: (out) => out.text('WPILOG\x00\x01\0\0\0\0'),
  frame() {},
  key(out, id, name, type) {
    this.value(out, 0, 17 + name.length + type.length, 0);
    out.uint(0, 1);
    out.uint(id, 4);
    for (const text of [name, type, '']) out.text(text, 4);
  },
  value(out, id, size, micros) {
    out.uint((widthOf(id) - 1) | ((widthOf(size) - 1) << 2) | ((widthOf(micros) - 1) << 4), 1);
    out.uint(id, widthOf(id));
    out.uint(size, widthOf(size));
    out.uint(micros, widthOf(micros));
  },
};

const ADVANTAGEKIT = {
  ...DATALOG,
  header(out) {
    out.text('WPILOG\x00\x01');
    out.text('AdvantageKit', 4);
    this.key(out, TIMESTAMP_ID, '/Timestamp', 'int64');
  },
  frame(out, micros) {
    this.value(out, TIMESTAMP_ID, 8, micros);
    out.uint(micros, 6);
    out.uint(0, 2);
  },
};

/** Road Runner's messages are structs: here the keys in turn, six doubles and a timestamp to a channel. */
const MEMBERS = 6;
const ROAD_RUNNER = {
  littleEndian: false,
  header: (out) => out.text('RR\x00\x01'),
  channel(out, name, members) {
    out.uint(0, 4);
    out.text(name, 4);
    for (const word of [0, members.length + 1]) out.uint(word, 4);
    for (const member of ['timestamp', ...members]) {
      out.text(member, 4);
      out.uint(member === 'timestamp' ? 2 : 3, 4);
    }
  },
  cycle(out, keys, frame, micros) {
    for (let first = 0; first < keys.length; first += MEMBERS) {
      const names = frame === 0 && keys.slice(first, first + MEMBERS).map(({ name }) => name.split('/').at(-1));
      if (names) this.channel(out, 'RealOutputs/Part', names);
      out.uint(1, 4);
      out.uint(first / MEMBERS, 4);
      out.uint(0, 2);
      out.uint(1000 * micros, 6);
      for (let index = first; index < Math.min(first + MEMBERS, keys.length); index++)
        out.double(valueOf(frame, index));
    }
  },
};

export const FORMATS = { rlog: RLOG, advantagekit: ADVANTAGEKIT, datalog: DATALOG, roadrunner: ROAD_RUNNER };

const valueOf = (frame, index, part = 0) => ((frame + 7 * index + part) % 1000) / 1001;

function writeCycle(out, format, keys, frame, micros) {
  const firstId = TIMESTAMP_ID + 1;
  format.frame(out, micros);
  keys.forEach(({ name, type, doubles }, index) => {
    if (frame === 0) format.key(out, firstId + index, name, type);
    format.value(out, firstId + index, 8 * doubles, micros);
    const littleEndian = format.littleEndian || type.startsWith('struct:');
    for (let part = 0; part < doubles; part++) out.double(valueOf(frame, index, part), littleEndian);
  });
  // As in real logs, the schemas come after the first values that need them.
  Object.entries(frame === 0 ? SCHEMAS : {}).forEach(([name, schema], index) => {
    format.key(out, firstId + keys.length + index, `/.schema/struct:${name}`, 'structschema');
    format.value(out, firstId + keys.length + index, schema.length, micros);
    out.text(schema);
  });
}

/** Writes frames of 0.02 s until the file has this many bytes. */
export function generateLog(file, format, { keys }, bytes) {
  const out = new Output(file, format.littleEndian);
  format.header(out);
  for (let frame = 0; out.written + out.at < bytes; frame++) {
    const micros = 20_000 * (frame + 1);
    if (format.cycle) format.cycle(out, keys, frame, micros);
    else writeCycle(out, format, keys, frame, micros);
    if (out.at > FLUSH_BYTES) out.flush();
  }
  out.flush();
  fs.closeSync(out.descriptor);
}
